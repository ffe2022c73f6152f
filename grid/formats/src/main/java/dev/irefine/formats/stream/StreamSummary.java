package dev.irefine.formats.stream;

import java.io.Serializable;
import java.util.List;

/**
 * What a task reports to the driver after reading one stream.
 *
 * @param header the names as written, which may be fewer than the columns
 * @param digests the hash of each page
 * @param stopped whether rows were left unread
 * @param report what a {@link StreamedTable.ReportingStream} returned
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
    Object report)
    implements Serializable {}
