// A picture that Python cannot hold or decode here is made into one that it can, by the browser.

const LONGEST = 4096;

function canvasOf(bitmap, longest) {
  const scale = Math.min(1, longest / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.ceil(side * scale));
  const canvas = new OffscreenCanvas(width, height);
  const pen = canvas.getContext("2d");
  pen.imageSmoothingQuality = "high";
  pen.drawImage(bitmap, 0, 0, width, height);
  return canvas;
}

function isSolid(bitmap) {
  const small = canvasOf(bitmap, 256);
  const { data } = small.getContext("2d").getImageData(0, 0, small.width, small.height);
  return data.every((level, at) => at % 4 !== 3 || level === 255);
}

// Gives null if the browser cannot decode it either.
export async function scaled(file) {
  let bitmap;
  try {
    bitmap = await createImageBitmap(file);
    const type = isSolid(bitmap) ? "image/jpeg" : "image/png";
    return await canvasOf(bitmap, LONGEST).convertToBlob({ type, quality: 0.92 });
  } catch {
    return null;
  } finally {
    bitmap?.close();
  }
}
