package dev.irefine.formats.sheet;

import dev.irefine.model.error.Refusal;

/**
 * Limits how far a small workbook may expand through compression, repeated cells or shared strings.
 */
final class ExpansionLimit {
  /** Any workbook may expand to this size, whatever the ratio. */
  private static final long FREE_BYTES = 256 << 20;

  /** Real sheets compress by a ratio of 10 to 100. Deflate's maximum is just over 1,000. */
  private static final int XML_RATIO = 500;

  private static final int CELL_RATIO = 1000;

  private ExpansionLimit() {}

  static void checkXml(long packedBytes, long bytes) {
    if (bytes > FREE_BYTES + XML_RATIO * packedBytes) {
      throw new Refusal(
          "load",
          "it unpacks to %s MB, past the limit of 256 MB and %s times its size. If the data is real, save the sheet as CSV."
              .formatted(bytes >> 20, XML_RATIO));
    }
  }

  static long ofCells(long fileBytes) {
    return FREE_BYTES + CELL_RATIO * fileBytes;
  }

  static Refusal tooManyCells() {
    return new Refusal(
        "load",
        "its repeated cells come to more than the limit of 256 MB and 1,000 times its size. Clear the cells that were filled to the sheet's end, or give --limit.");
  }
}
