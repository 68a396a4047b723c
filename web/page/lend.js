// Lends the downloaded engine to other frames of this site, so that they need not download it.
// The loan is a blob: URL, which the borrowing frame gets as its window.name (see request.js). The
// host that passes it on can neither read it nor put other code in its place.
import { enginePieces } from './files.js';
import { LOAN_SUFFIX } from './request.js';

let url = '';

export function lendEngine() {
  url ||= URL.createObjectURL(new Blob(enginePieces()));
  return url + LOAN_SUFFIX;
}
