package dev.irefine.formats.source;

import java.util.function.Supplier;

/**
 * A file among others.
 *
 * @param name its path within the folder or the archive, with forward slashes
 * @param content may take as long as unpacking does
 */
public record FileEntry(String name, long size, Supplier<Source> content) {}
