package dev.irefine.analysis.synthesis;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Some input cells, and the text that is wanted for them.
 *
 * @param output the empty string asks for a blank cell
 */
public record Example(List<@Nullable Object> inputs, String output) {}
