// The optional fonts of printing/fonts/scripts.py. The press and the site replace this file with
// one that lists those that they have.

/** @type {{name: string, url: string, needs: string}[]} */
export default [];
