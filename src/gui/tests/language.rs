//! Choosing the language.
