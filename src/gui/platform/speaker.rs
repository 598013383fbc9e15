//! Playing sounds, on a thread that sleeps until it is sent one. The device is open only while a sound
//! plays. Where there is none, the game is silent.

use std::sync::mpsc::{self, Sender};

use crate::gui::sounds::{SAMPLE_RATE, Sound};

/// Returns where to send the sounds. The thread ends when that is dropped.
pub(crate) fn start_speaker() -> Sender<Sound> {
    let (sender, sounds) = mpsc::channel::<Sound>();
    std::thread::spawn(move || {
        let mut play = sound_player();
        while let Ok(sound) = sounds.recv() {
            // If several have queued up, only the last still fits what is on the screen.
            play(sounds.try_iter().last().unwrap_or(sound).samples());
        }
    });
    sender
}

#[cfg(not(target_os = "linux"))]
fn sound_player() -> impl FnMut(Vec<f32>) {
    use std::time::Duration;

    use rodio::Source;
    use rodio::buffer::SamplesBuffer;

    /// The time that the last samples take to get through the device's buffer.
    const LATENCY: Duration = Duration::from_millis(120);
    |samples| {
        let Ok(mut device) = rodio::OutputStreamBuilder::open_default_stream() else { return };
        device.log_on_drop(false);
        let source = SamplesBuffer::new(1, SAMPLE_RATE, samples);
        let length = source.total_duration().unwrap_or_default();
        device.mixer().add(source);
        std::thread::sleep(length + LATENCY);
    }
}

/// On Linux rodio needs a system package to build. So the game talks to the sound server itself, in
/// the protocol that `pulseaudio` and `pipewire` share.
#[cfg(target_os = "linux")]
fn sound_player() -> impl FnMut(Vec<f32>) {
    use std::io::{Cursor, Read};

    use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
    use pulseaudio::protocol::{ChannelMap, PlaybackStreamParams, SampleFormat, SampleSpec};
    use pulseaudio::{AsPlaybackSource, Client, ClientError};

    /// A tenth of a second. With the server's own choice, the next sound could wait for seconds.
    const BUFFER_BYTES: u32 = SAMPLE_RATE / 10 * size_of::<f32>() as u32;

    // A client's thread outlives it, so there is one client for as long as the server answers.
    let mut client: Option<Client> = None;
    move |samples| {
        client = client.take().or_else(|| Client::from_env(c"tictactoe").ok());
        let Some(server) = &client else { return };
        let mut bytes =
            Cursor::new(samples.into_iter().flat_map(f32::to_le_bytes).collect::<Vec<u8>>());
        let source = move |buffer: &mut [u8]| bytes.read(buffer).unwrap_or(0);
        let format = PlaybackStreamParams {
            sample_spec: SampleSpec {
                format: SampleFormat::Float32Le,
                channels: 1,
                sample_rate: SAMPLE_RATE,
            },
            channel_map: ChannelMap::mono(),
            buffer_attr: BufferAttr { target_length: BUFFER_BYTES, ..BufferAttr::default() },
            flags: StreamFlags { adjust_latency: true, ..StreamFlags::default() },
            ..PlaybackStreamParams::default()
        };
        let played = pollster::block_on(async {
            server
                .create_playback_stream(format, source.as_playback_source())
                .await?
                .play_all()
                .await
        });
        if let Err(ClientError::Disconnected) = played {
            client = None;
        }
    }
}
