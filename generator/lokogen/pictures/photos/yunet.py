"""OpenCV's face detector, with the YuNet model."""

import threading
from pathlib import Path

import cv2
import numpy as np
from PIL import Image

_MODEL = Path(__file__).with_name("face_detection_yunet_2023mar.onnx")
_LEAST_SCORE = 0.15
_own = threading.local()  # a detector holds its last picture, so each thread has its own


def detections(image: Image.Image, name: str) -> list[tuple[float, ...]]:
    """The left, top, width, height and score of each face in an RGB image.

    A new size takes a detector some time, so pictures of about one size should share a `name`.
    """
    detectors = vars(_own)
    if name not in detectors:
        # OpenCV is given bytes: on Windows it cannot open a path under a name such as Łucja.
        model, no_settings = np.fromfile(_MODEL, np.uint8), np.empty(0, np.uint8)
        detectors[name] = cv2.FaceDetectorYN.create(
            "onnx", model, no_settings, image.size, _LEAST_SCORE
        )
    detectors[name].setInputSize(image.size)
    _, rows = detectors[name].detect(cv2.cvtColor(np.asarray(image), cv2.COLOR_RGB2BGR))
    return [] if rows is None else [(*row[:4], row[-1]) for row in rows.tolist()]
