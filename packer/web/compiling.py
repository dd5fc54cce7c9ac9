"""OpenCV and Pillow for Pyodide, which their makers do not publish.

OpenCV's source also holds the libraries that Pillow needs for JPEG, PNG, TIFF and WebP.
"""

import re
import shutil
from concurrent.futures import ThreadPoolExecutor
from inspect import getsource
from os import cpu_count
from pathlib import Path

from web.sources import CACHE, PYTHON, cached, run, source, tools, wheels

_EXCEPTIONS = ("-fwasm-exceptions", "-sSUPPORT_LONGJMP=wasm")
_FLAGS = ("-O2", "-fPIC", "-msimd128", *_EXCEPTIONS)
_CODECS = ("libtiff", "libwebp", "libjpeg-turbo", "zlib")
_ON = """CV_ENABLE_INTRINSICS BUILD_ZLIB BUILD_JPEG BUILD_TIFF BUILD_WEBP WITH_PROTOBUF
    OPENCV_PYTHON_SKIP_DETECTION OPENCV_SKIP_PYTHON_LOADER OPENCV_PYTHON_SKIP_LINKER_EXCLUDE_LIBS
    PYTHON_DEFAULT_AVAILABLE BUILD_JPEG_TURBO_DISABLE_SIMD"""
_OFF = """BUILD_SHARED_LIBS CV_TRACE BUILD_TESTS BUILD_PERF_TESTS BUILD_opencv_apps
    ENABLE_LIBJPEG_TURBO_SIMD"""
_WITHOUT = """ADE IPP ITT TBB KLEIDICV FASTCV OBSENSOR OPENCL PTHREADS_PF LAPACK EIGEN FLATBUFFERS
    QUIRC UNIFONT PNG AVIF JASPER OPENJPEG OPENEXR FFMPEG GSTREAMER V4L GTK 1394 VA VTK"""


def opencv() -> Path:
    """Gives a folder with `cv2.so`, and the codecs in `build/3rdparty`."""
    recipe = getsource(_opencv), getsource(_link), _FLAGS, _ON, _OFF, _WITHOUT, _pins()
    return cached("opencv", recipe, _opencv)


def pillow() -> Path:
    """Gives a folder with the package `PIL`."""
    return cached("pillow", (getsource(_pillow), getsource(_link), _FLAGS, _pins()), _pillow)


def yaml() -> Path:
    """Gives a folder with the package `yaml`, whose parser in Python alone is ten times slower."""
    recipe = getsource(_yaml), getsource(_link), _FLAGS, source("yaml"), _pins()
    return cached("yaml", recipe, _yaml)


def _pins() -> list[str]:
    folders = tools(), *map(source, ("opencv", "pillow", "lcms2"))
    return [(CACHE / f"{folder.name}.made").read_text() for folder in folders]


def _headers(folder: Path) -> Path:
    """The tools' Python is for 64 bits, and Pyodide's for 32."""
    headers = Path(shutil.copytree(tools() / f"include/python{PYTHON}", folder / "include"))
    text = (headers / "pyconfig.h").read_text()
    text = re.sub(r"((SIZE|ALIGN)OF_(LONG|SIZE_T|VOID_P|UINTPTR_T|PTHREAD_T)) 8", r"\1 4", text)
    text = re.sub(r"(ALIGNOF_MAX_ALIGN_T) \d+", r"\1 8", text)
    (headers / "pyconfig.h").write_text(re.sub(r"#define HAVE_GCC_ASM_FOR_.*", "", text))
    return headers


def _link(linker: str, module: Path, *inputs: Path) -> None:
    flags = ("-sSIDE_MODULE=2", f"-sEXPORTED_FUNCTIONS=_PyInit_{module.stem}", *_EXCEPTIONS)
    # `-O0`, because conda-forge's wasm-opt is too old for this Emscripten.
    small = ("-O0", "-Wl,--strip-all", "-Wl,--compress-relocations")
    run(linker, *flags, *small, "-sWASM_BIGINT", *inputs, "-o", module)


def _opencv(folder: Path) -> None:
    code, build, python = source("opencv") / "opencv", folder / "build", tools() / "bin/python"
    # Its own rounding adds a half and truncates, which shifts the crop of a drawing.
    rounding = code / "modules/core/include/opencv2/core/hal/intrin_wasm.hpp"
    text = rounding.read_text().replace(
        "trunc_saturate_f32x4(wasm_f32x4_add(a.val, h))",
        "trunc_saturate_f32x4(wasm_f32x4_nearest(a.val))",
    )
    rounding.write_text(text)
    settings = {
        "CMAKE_BUILD_TYPE": "Release",
        "CMAKE_TRY_COMPILE_TARGET_TYPE": "STATIC_LIBRARY",
        "CMAKE_CXX_STANDARD": "17",
        **dict.fromkeys(("CMAKE_C_FLAGS", "CMAKE_CXX_FLAGS"), " ".join(_FLAGS)),
        **dict.fromkeys(("CMAKE_C_FLAGS_RELEASE", "CMAKE_CXX_FLAGS_RELEASE"), "-DNDEBUG"),
        **dict.fromkeys(("CPU_BASELINE", "CPU_DISPATCH"), ""),
        **dict.fromkeys(("PYTHON_DEFAULT_EXECUTABLE", "PYTHON3_EXECUTABLE"), python),
        "BUILD_LIST": "core,imgproc,dnn,objdetect,python3",
        "PYTHON3_VERSION_MAJOR": "3",
        "PYTHON3_VERSION_MINOR": PYTHON.partition(".")[2],
        "PYTHON3_INCLUDE_PATH": _headers(folder),
        "PYTHON3_PACKAGES_PATH": folder,
        "PYTHON3_CVPY_SUFFIX": ".so",
        "PYTHON3_NUMPY_INCLUDE_DIRS": wheels() / "numpy/_core/include",
        **dict.fromkeys(_ON.split(), "ON"),
        **dict.fromkeys((*_OFF.split(), *(f"WITH_{each}" for each in _WITHOUT.split())), "OFF"),
    }
    defined = (f"-D{key}={value}" for key, value in settings.items())
    run("emcmake", "cmake", "-G", "Ninja", "-S", code, "-B", build, *defined)
    run("ninja", "-C", build, f"-j{cpu_count()}", *_CODECS, "opencv_python3")
    objects = sorted(build.glob("modules/python3/**/*.o"))
    libraries = sorted((*build.glob("lib/*.a"), *build.glob("3rdparty/lib/*.a")))
    _link("em++", folder / "cv2.so", *objects, *libraries)


def _pillow(folder: Path) -> None:
    code, lcms, built = source("pillow") / "src", source("lcms2"), opencv() / "build/3rdparty"
    codecs = source("opencv") / "opencv/3rdparty"
    package = Path(shutil.copytree(code / "PIL", folder / "PIL"))
    version = re.findall(r'"([\d.]+)"', (package / "_version.py").read_text())[0]
    includes = [_headers(folder), lcms / "include", codecs / "libwebp/src"]
    includes += [top / name for top in (built, codecs) for name in _CODECS]
    includes += [codecs / "libjpeg-turbo/src"]
    defined = ("NDEBUG", "HAVE_LIBJPEG", "HAVE_LIBZ", "HAVE_LIBTIFF", "CMS_NO_PTHREADS")
    flags = [*_FLAGS, *(f"-I{each}" for each in includes), *(f"-D{each}" for each in defined)]

    def compiled(file: Path) -> Path:
        made = folder / f"{file.parent.name}-{file.stem}.o"
        run("emcc", *flags, f'-DPILLOW_VERSION="{version}"', "-c", file, "-o", made)
        return made

    core = [code / f"{n}.c" for n in ("decode", "encode", "map", "display", "outline", "path")]
    modes = code / "libImaging/Mode.c"
    modules = {
        "_imaging": [*core, *sorted(code.glob("libImaging/*.c"))],
        "_imagingcms": [modes, *sorted(lcms.glob("src/*.c"))],
        "_imagingmath": [modes],
        "_webp": [modes],
    }
    with ThreadPoolExecutor(cpu_count()) as pool:
        for name, files in modules.items():
            objects = pool.map(compiled, [code / f"{name}.c", *files])
            _link("emcc", package / f"{name}.so", *objects, *sorted(built.glob("lib/*.a")))


def _yaml(folder: Path) -> None:
    code, parser = source("yaml"), source("libyaml")
    package = Path(shutil.copytree(code / "lib/yaml", folder / "yaml"))
    run("cython", "-3", "yaml/_yaml.pyx", "-o", folder / "_yaml.c", folder=code)
    flags = [f"-I{each}" for each in (_headers(folder), code / "yaml", parser / "include")]
    version = {"MAJOR": 0, "MINOR": 2, "PATCH": 5, "STRING": '"0.2.5"'}
    flags += [f"-DYAML_VERSION_{key}={value}" for key, value in version.items()]
    run("emcc", *_FLAGS, *flags, "-c", "_yaml.c", *sorted(parser.glob("src/*.c")), folder=folder)
    _link("emcc", package / "_yaml.so", *sorted(folder.glob("*.o")))
