"""Write a stretch of a ride as a GIF, a WebP or an MP4."""

from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from pathlib import Path
from typing import TYPE_CHECKING

from PIL import Image

from components.values.numbers import STEPS_PER_SECOND
from game.ride import Ride
from game.support.errors import UserError

if TYPE_CHECKING:
    from game.display.offscreen import Offscreen

MAX_PIXELS = 300_000_000  # Pillow holds all of an animation in memory, at up to four bytes a pixel


def too_long(suffix: str, frames: int, width: int, height: int) -> str | None:
    most = MAX_PIXELS // (width * height)
    if suffix.lower() == ".mp4" or frames <= most:
        return None
    return (
        f"that is {frames:,} frames, and the limit for a {width}x{height} {suffix} is {most:,}; "
        "record less, use --every or a smaller --size, or write an .mp4, which has no limit"
    )


def pictures(ride: Ride, screen: "Offscreen", steps: Iterable[int]) -> Iterator[Image.Image]:
    for step in steps:
        ride.seek(step)
        yield screen.picture(ride.frame(*screen.size))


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


def write_mp4(frames: Iterable[Image.Image], path: Path, every: int) -> None:
    try:
        import av
    except ImportError:
        raise UserError(
            "MP4 needs the video extra: pip install '.[video]', or uv run --extra video"
        ) from None
    with av.open(str(path), "w", format="mp4") as container:
        stream = container.add_stream(
            "libx264", Fraction(STEPS_PER_SECOND, every), {"crf": "20", "preset": "fast"}
        )
        for number, frame in enumerate(frames):
            if not number:
                stream.width, stream.height = frame.size
                # Every player takes 4:2:0, but it can only have even sides.
                stream.pix_fmt = "yuv444p" if frame.width % 2 or frame.height % 2 else "yuv420p"
            container.mux(stream.encode(av.VideoFrame.from_image(frame)))  # type: ignore[no-untyped-call]
        container.mux(stream.encode())


WRITERS: dict[str, Callable[[Iterable[Image.Image], Path, int], None]] = {
    ".gif": write_gif,
    ".webp": write_webp,
    ".mp4": write_mp4,
}
