/**
 * A file as a data: URL, which needs no request and can be stored as text.
 * @param {Blob} blob
 * @returns {Promise<string>}
 */
export const dataUrlOf = (blob) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
