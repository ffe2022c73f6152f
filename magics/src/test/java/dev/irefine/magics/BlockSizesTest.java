package dev.irefine.magics;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.irefine.grid.spark.Engine;
import dev.irefine.grid.state.Offsets;
import dev.irefine.magics.commands.Magics;
import dev.irefine.magics.run.Context;
import dev.irefine.magics.run.Magic;
import dev.irefine.magics.run.Progress;
import dev.irefine.magics.syntax.Arguments;
import dev.irefine.magics.syntax.CellParser;
import dev.irefine.magics.syntax.Statement;
import dev.irefine.workflow.project.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Operations that move rows must leave blocks that fit in memory, however the keys fall. */
class BlockSizesTest {
  private static final int BLOCK_ROWS = 200;
  private static final int ROWS = 4000;

  @TempDir Path directory;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          %sort same                                          | 4000  | 2
          %sort parity                                        | 4000  | 2
          %sort n --type number --reverse                     | 4000  | 2
          %blank-down same; %sort n --mode records            | 4000  | 2
          %split-cells list --separator -                     | 32000 | 4
          %split-column list --separator -; %columns-to-rows n | 40000 | 4
          %columnize parity list                              | 4000  | 2
          """)
  void blocksStayNearTheirUsualSize(String cell, long rows, int times) {
    Engine engine = Engine.start(Notebook.settings().withBlockRows(BLOCK_ROWS));
    var context =
        new Context(
            Workspace.EMPTY,
            () -> engine,
            directory,
            new Progress(new Notebook.Shown(new ArrayList<>())));
    run(
        context,
        IntStream.range(0, ROWS)
            .mapToObj(n -> "x," + n + "," + n % 2 + ",a-b-c-d-e-f-g-h")
            .collect(joining("\n", "%%load\nsame,n,parity,list\n", "")));
    run(context, cell.replace("; ", "\n"));

    Offsets offsets = context.grid().rows().offsets();
    assertThat(offsets.total()).isEqualTo(rows);
    assertThat(IntStream.range(0, offsets.blocks()).map(offsets::count).max().orElseThrow())
        .isLessThanOrEqualTo(times * BLOCK_ROWS);
  }

  private static void run(Context context, String cell) {
    for (Statement statement : CellParser.parse(cell)) {
      var call = (Statement.Invocation) statement;
      Magic magic = Magics.require(call.name());
      magic.action().accept(context, Arguments.parse(magic.signature(), call, Map.of()));
    }
  }
}
