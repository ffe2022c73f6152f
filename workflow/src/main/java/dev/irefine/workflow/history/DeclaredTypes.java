package dev.irefine.workflow.history;

import dev.irefine.formats.spi.DeclaredType;
import dev.irefine.workflow.operation.check.TypeDeclaration;
import java.util.HashMap;
import java.util.Map;

/** Finds the types that the applied steps have declared. */
public final class DeclaredTypes {
  private DeclaredTypes() {}

  /** The last type declared for each column that still exists, under its present name. */
  public static Map<String, DeclaredType> of(History history) {
    var types = new HashMap<String, DeclaredType>();
    for (Step step : history.applied()) {
      if (step.operation() instanceof TypeDeclaration declaration) {
        step.after()
            .columns()
            .idOf(declaration.column())
            .flatMap(history.present().columns()::nameOf)
            .ifPresent(name -> types.put(name, declaration.type()));
      }
    }
    return types;
  }
}
