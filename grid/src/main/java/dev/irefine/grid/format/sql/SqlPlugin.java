package dev.irefine.grid.format.sql;

import dev.irefine.grid.plugin.Extension;
import dev.irefine.grid.plugin.Plugin;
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
