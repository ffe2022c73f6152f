package dev.irefine.magics.commands.edit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.irefine.magics.Notebook;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SortMagicTest {
  @TempDir Path directory;
  private Notebook notebook;

  @BeforeEach
  void start() {
    notebook = new Notebook(directory, Notebook.settings().withBlockRows(3), Map.of());
  }

  @Test
  void numbersOfAnySizeSortByTheirExactValues() {
    var random = new Random(15);
    var texts = new ArrayList<String>();
    for (String base : List.of("0", "9007199254740992", "9223372036854775807", "1e25")) {
      for (int i = 0; i < 12; i++) {
        BigDecimal near =
            new BigDecimal(base)
                .add(BigDecimal.valueOf(random.nextInt(61) - 30, random.nextInt(2)));
        texts.add((random.nextBoolean() ? near : near.negate()).toPlainString());
      }
    }
    Collections.shuffle(texts, random);
    notebook.load("v\n" + String.join("\n", texts));
    Comparator<String> exactly = Comparator.comparing(BigDecimal::new);
    notebook.run("%sort v --type number");
    assertThat(notebook.lines().subList(1, 1 + texts.size())).isSortedAccordingTo(exactly);
    notebook.run("%sort v --type number --reverse");
    assertThat(notebook.lines().subList(1, 1 + texts.size()))
        .isSortedAccordingTo(exactly.reversed());
  }

  @Test
  void wholeNumbersSortExactlyAmongDecimalsUnlessLenient() {
    notebook.load("k,v\nc,9007199254740993\nb,9007199254740992.0\na,9007199254740991\nz,0.5\n");
    notebook.run("%transform v = value.toNumber()\n%sort v");
    assertThat(keys()).isEqualTo("kzabc");
    String step = notebook.history().at("/steps/1/operation").toString();
    notebook.run("%undo");
    notebook.run("%%apply --lenient\n[" + step + "]");
    assertThat(keys()).isEqualTo("kzacb");
  }

  private String keys() {
    return String.join("", notebook.lines().stream().map(line -> line.substring(0, 1)).toList());
  }
}
