package dev.irefine.formats.sql;

import dev.irefine.model.plugin.Extension;
import dev.irefine.model.plugin.Plugin;
import java.util.List;

/** Registers SQL scripts. */
public final class SqlPlugin implements Plugin {
  @Override
  public String name() {
    return "sql";
  }

  @Override
  public List<Extension> extensions() {
    return List.of(new SqlFormat());
  }
}
