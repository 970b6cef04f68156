// A picture from the user's computer, redrawn small enough to be kept in a file.

import { h } from "../dom.js";
import { chooseFile } from "../popups.js";

const SHRINK = 0.8;

/**
 * @param {File} file
 * @returns {Promise<HTMLImageElement>}
 */
function imageIn(file) {
  return new Promise((resolve, reject) => {
    const [reader, image] = [new FileReader(), new Image()];
    reader.onload = () => (image.src = `${reader.result}`); // the page's policy allows data: images, and no blob:
    image.onload = () => resolve(image);
    reader.onerror = image.onerror = () => reject(new Error(`${file.name} is not a picture that this browser reads.`));
    reader.readAsDataURL(file);
  });
}

/**
 * @param {number} pixels the most, each way
 * @param {number} bytes the most
 * @returns {Promise<string | null>} a square PNG or JPEG as a data: URL, or null if none was chosen
 */
export async function choosePicture(pixels, bytes) {
  const file = await chooseFile("image/*");
  if (file === null) return null;
  const image = await imageIn(file);
  const [wide, tall] = [image.naturalWidth || pixels, image.naturalHeight || pixels];
  for (let side = pixels; ; side = Math.floor(side * SHRINK)) {
    const canvas = /** @type {HTMLCanvasElement} */ (h("canvas", { width: side, height: side }));
    // A photograph is cropped to fill the square, since a JPEG cannot leave its edges clear.
    const photo = file.type === "image/jpeg";
    const scale = side / (photo ? Math.min(wide, tall) : Math.max(wide, tall));
    const [width, height] = [wide * scale, tall * scale];
    canvas.getContext("2d")?.drawImage(image, (side - width) / 2, (side - height) / 2, width, height);
    const address = canvas.toDataURL(photo ? "image/jpeg" : "image/png", 0.85);
    if (address.length <= (bytes * 4) / 3) return address;
  }
}
