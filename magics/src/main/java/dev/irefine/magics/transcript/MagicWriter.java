package dev.irefine.magics.transcript;

import dev.irefine.magics.syntax.MagicText;
import dev.irefine.model.plugin.Extension;
import dev.irefine.workflow.operation.Operation;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Writes one class of operation as the magic that makes it, for {@code %recipe --magics}. */
public record MagicWriter<T extends Operation>(Class<T> type, Writer<T> writer)
    implements Extension {
  @Override
  public String name() {
    return type.getName();
  }

  Optional<MagicText> write(Operation operation, List<String> columns) {
    return Optional.ofNullable(writer.write(type.cast(operation), columns));
  }

  @FunctionalInterface
  public interface Writer<T> {
    /**
     * Returns the magic, or null if no magic can express this operation exactly.
     *
     * @param columns the table's columns before the operation, or empty if they are not known
     */
    @Nullable MagicText write(T operation, List<String> columns);
  }
}
