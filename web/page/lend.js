// Lends the downloaded engine to other frames of this site, so that they need not download it.
// The loan is a blob: URL, which the borrowing frame gets as its window.name (see files.js). The
// host that passes it on can neither read it nor put other code in its place.
import { engineBytes } from './files.js';

let url = '';

export async function lendEngine() {
  url ||= URL.createObjectURL(new Blob([await engineBytes()]));
  return url;
}
