package dev.irefine.kernel.command;

import dev.irefine.magics.view.Display;
import dev.irefine.magics.view.Output;
import java.io.PrintWriter;

/** Shows displays as plain text. */
record Printer(PrintWriter out) implements Output {
  @Override
  public void display(Display display) {
    out.println(display.text());
  }

  @Override
  public void result(Display display) {
    display(display);
  }

  /** Left out, because this output usually goes to a log. */
  @Override
  public void progress(String id, Display display) {}
}
