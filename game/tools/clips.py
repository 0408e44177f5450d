"""Write a stretch of a ride as a GIF, a WebP or an MP4."""

from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from components.values.numbers import STEPS_PER_SECOND
from game.audio.synthesis import RATE
from game.ride import Ride
from game.scenes.ride.captions import Captions
from game.tools.soundtracks import LONGEST_WAV, STEP_FRAMES, Recorder
from game.tools.stills import picture_of

if TYPE_CHECKING:
    from game.display.offscreen import Offscreen

MAX_PIXELS = 300_000_000  # Pillow holds all of an animation in memory, at up to four bytes a pixel
BT709, LIMITED_RANGE = 1, 1  # FFmpeg's numbers for them; with no tags, each player guesses the colours


def too_long(suffix: str, frames: int, width: int, height: int) -> str | None:
    if suffix.lower() == ".wav":
        return f"a .wav can hold {LONGEST_WAV:,} steps at the most" if frames > LONGEST_WAV else None
    most = MAX_PIXELS // (width * height)
    if suffix.lower() == ".mp4" or frames <= most:
        return None
    return (
        f"that is {frames:,} frames, and the limit for a {width}x{height} {suffix} is {most:,}; "
        "record less, use --every or a smaller --size, or write an .mp4, which has no limit"
    )


def pictures(ride: Ride, screen: "Offscreen", steps: Iterable[int], hud: bool) -> Iterator[Image.Image]:
    for step in steps:
        ride.seek(step)
        yield picture_of(ride, screen, hud)


def durations(count: int, every: int, tick: int) -> list[int]:
    """Milliseconds for each frame, in whole ticks, that add up to the right time."""
    ends = [round(frame * every * 1000 / STEPS_PER_SECOND / tick) * tick for frame in range(count + 1)]
    return [ends[frame + 1] - ends[frame] for frame in range(count)]


def write_gif(frames: Iterable[Image.Image], path: Path, every: int) -> None:
    first, *rest = (frame.quantize(method=Image.Quantize.MAXCOVERAGE) for frame in frames)
    times = durations(len(rest) + 1, every, tick=10)
    first.save(path, "GIF", save_all=True, append_images=rest, duration=times if rest else times[0], loop=0)


def write_webp(frames: Iterable[Image.Image], path: Path, every: int) -> None:
    first, *rest = frames
    times = durations(len(rest) + 1, every, tick=1)
    first.save(path, "WEBP", save_all=True, append_images=rest, duration=times, loop=0, quality=85, method=3)


def with_even_sides(picture: Image.Image) -> NDArray[np.uint8]:
    """Every player takes 4:2:0, but that needs even sides, so an odd one has its last pixels twice."""
    pixels = np.asarray(picture.convert("RGB"))
    return np.pad(pixels, ((0, picture.height % 2), (0, picture.width % 2), (0, 0)), "edge")


def write_mp4(
    ride: Ride,
    screen: "Offscreen",
    steps: Iterable[int],
    span: range,
    path: Path,
    mute: bool,
    hud: bool | Captions,
) -> None:
    """`steps` is every step from the span's first to its last, and those in the span are pictured."""
    import av  # it is slow to load

    with av.open(str(path), "w", format="mp4") as container:
        video = container.add_stream(
            "libx264", Fraction(STEPS_PER_SECOND, span.step), {"crf": "20", "preset": "fast"}
        )
        video.width, video.height = (side + side % 2 for side in screen.size)
        video.pix_fmt, tags = "yuv420p", video.codec_context
        tags.colorspace = tags.color_primaries = tags.color_trc = BT709
        tags.color_range = LIMITED_RANGE
        audio = None if mute else container.add_stream("aac", RATE, {"b": "160k"}, layout="stereo")
        recorder = Recorder(ride)
        for step in steps:
            ride.seek(step)
            if audio:
                samples = np.ascontiguousarray(recorder.sound_of_step(step == span[-1]).T)
                sound = av.AudioFrame.from_ndarray(samples, "fltp", "stereo")
                sound.sample_rate, sound.pts = RATE, (step - span.start) * STEP_FRAMES
                container.mux(audio.encode(sound))
            if step in span:
                frame = av.VideoFrame.from_ndarray(with_even_sides(picture_of(ride, screen, hud)))
                container.mux(video.encode(frame.reformat(format="yuv420p", dst_colorspace="ITU709")))
        container.mux(video.encode())
        if audio:
            container.mux(audio.encode())


ANIMATIONS: dict[str, Callable[[Iterable[Image.Image], Path, int], None]] = {
    ".gif": write_gif,
    ".webp": write_webp,
}
