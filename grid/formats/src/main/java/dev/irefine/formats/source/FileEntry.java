package dev.irefine.formats.source;

import java.util.function.Supplier;

/**
 * A file in a folder or an archive.
 *
 * @param name its path within the folder or the archive, with forward slashes
 * @param content opens the file, which may be slow if it must be unpacked
 */
public record FileEntry(String name, long size, Supplier<Source> content) {}
