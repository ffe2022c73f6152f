package dev.irefine.kernel.command;

import dev.irefine.formats.text.TextFiles;
import dev.irefine.magics.transcript.NotebookFile;
import dev.irefine.model.error.Refusal;
import dev.irefine.workflow.recipe.Recipe;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "convert", description = "Turns a recipe into a notebook of readable cells.")
final class ConvertCommand implements Runnable {
  @Parameters(index = "0", paramLabel = "RECIPE", description = "Operations, as OpenRefine JSON.")
  private Path recipe;

  @Parameters(index = "1", paramLabel = "NOTEBOOK", description = "The .ipynb file to write.")
  private Path notebook;

  @Option(
      names = "--input",
      paramLabel = "FILE",
      description = "Starts the notebook by loading this table.")
  private @Nullable String input;

  @Option(names = "--force", description = "Replaces the notebook if it already exists.")
  private boolean force;

  @Override
  public void run() {
    if (Files.exists(notebook) && !force) {
      throw new Refusal(
          "write " + notebook,
          "the file exists. Choose another name, or add --force to replace it.");
    }
    TextFiles.write(notebook, NotebookFile.of(Recipe.read(recipe), input));
  }
}
