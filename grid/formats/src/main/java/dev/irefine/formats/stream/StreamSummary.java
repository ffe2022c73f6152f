package dev.irefine.formats.stream;

import java.io.Serializable;
import java.util.List;

/**
 * What the driver learns of one stream.
 *
 * @param header the names as written, which may be fewer than the columns
 * @param digests one for each page
 * @param stopped whether rows were left unread
 */
record StreamSummary(
    List<String> header,
    int width,
    List<Long> digests,
    long rows,
    long blankRows,
    boolean stopped,
    List<String> notes,
    List<String> warnings,
    Object findings)
    implements Serializable {}
