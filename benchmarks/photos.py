"""The memory that three photos at once add to a process, beside Pillow's usual way of shrinking them.

Each has 60 megapixels, and is measured in a new process. What is added includes loading the library.
"""

import multiprocessing
import os
import resource
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from io import BytesIO
from pathlib import Path
from typing import Any, TypeVar

T = TypeVar("T")

AT_ONCE = 3
USUAL = (8944, 6708)
# A file's name with libvips' options for saving it, its colours, and its size.
KINDS = {
    "JPEG": ("a.jpg", "rgb", USUAL),
    "Progressive JPEG": ("b.jpg[interlace,subsample_mode=off]", "rgb", USUAL),
    "CMYK JPEG": ("c.jpg", "cmyk", USUAL),
    "Progressive CMYK JPEG": ("d.jpg[interlace,subsample_mode=off]", "cmyk", USUAL),
    "Transparent PNG": ("e.png[filter=up]", "rgba", USUAL),
    "Interlaced PNG": ("f.png[filter=up,interlace]", "rgba", USUAL),
    "Interlaced 16-bit PNG": ("g.png[filter=up,interlace,bitdepth=16]", "rgba", USUAL),
    "16-bit PNG, 20,000 wide": ("h.png[filter=up,bitdepth=16]", "rgba", (20_000, 3000)),
    "PNG, a million wide": ("i.png[filter=up]", "rgba", (1_000_000, 60)),
    "WebP": ("j.webp[effort=0]", "rgb", USUAL),
    "Lossless WebP": ("k.webp[effort=0,lossless]", "rgba", USUAL),
}


def main() -> None:
    print(f"{AT_ONCE} photos at once: MB added, and CPU seconds for each")
    print(f"{'':26}{'Matador':>14}{'Pillow':>14}")
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(MATADOR_DATA=folder, DJANGO_SETTINGS_MODULE="matador.settings")
        for kind, (name, colours, size) in KINDS.items():
            _apart(_draw, f"{folder}/{name}", colours, size)
            file = Path(folder, name.partition("[")[0])
            figures = (_apart(_measure, shrink, file) for shrink in (_with_matador, _with_pillow))
            print(f"{kind:26}" + "".join(f"{mb:8.0f}{seconds:6.1f}" for mb, seconds in figures), flush=True)


def _apart(work: Callable[..., T], *arguments: Any) -> T:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
        return process.submit(work, *arguments).result()


def _draw(target: str, colours: str, size: tuple[int, int]) -> None:
    import pyvips

    shades = pyvips.Image.xyz(*size).linear([255 / side for side in size], [0], uchar=True)
    picture = shades.bandjoin(shades).extract_band(0, n=len(colours))
    picture.copy(interpretation="cmyk" if colours == "cmyk" else "srgb").write_to_file(target)


def _measure(shrink: Callable[[bytes], bytes], file: Path) -> tuple[float, float]:
    import django

    django.setup()
    import league.services.results  # noqa: F401 (as a server has, before any photo)

    photos = [file.read_bytes() for _ in range(AT_ONCE)]
    before, began = _peak_megabytes(), time.process_time()
    with ThreadPoolExecutor(AT_ONCE) as threads:
        list(threads.map(shrink, photos))
    return _peak_megabytes() - before, (time.process_time() - began) / AT_ONCE


def _peak_megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def _with_matador(data: bytes) -> bytes:
    from league.services.files import photo

    return photo(data)


def _with_pillow(data: bytes) -> bytes:
    from PIL import Image, ImageOps

    with Image.open(BytesIO(data)) as photo:
        photo.thumbnail((2000, 2000))
        ImageOps.exif_transpose(photo).convert("RGB").save(jpeg := BytesIO(), "JPEG", quality=80)
    return jpeg.getvalue()


if __name__ == "__main__":
    main()
