package dev.irefine.workflow.operation;

import dev.irefine.model.json.JsonFields;
import dev.irefine.model.plugin.Extension;
import java.util.function.Function;

/**
 * One kind of operation, as recipes and saved projects name it.
 *
 * @param name the {@code op} of its JSON. A plugin's starts with the plugin's name and a slash
 * @param reader makes the operation from its JSON
 */
public record OperationType(String name, Function<JsonFields, Operation> reader)
    implements Extension {}
