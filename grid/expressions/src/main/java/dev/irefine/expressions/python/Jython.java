package dev.irefine.expressions.python;

import java.util.Properties;
import org.python.antlr.base.mod;
import org.python.core.CodeFlag;
import org.python.core.CompileMode;
import org.python.core.CompilerFlags;
import org.python.core.ParserFacade;
import org.python.core.Py;
import org.python.core.PyCode;
import org.python.core.PySystemState;

/** The one Python of this JVM, started by the first use of this class. */
final class Jython {
  private static final String FILE = "<expression>";

  static {
    var settings = new Properties();
    // Otherwise it indexes every jar at start, and writes beside the jars and the user's modules.
    settings.setProperty("python.cachedir.skip", "true");
    settings.setProperty("python.import.site", "false");
    settings.setProperty("python.console.encoding", "UTF-8");
    org.python.core.Options.dont_write_bytecode = true;
    PySystemState.initialize(System.getProperties(), settings);
  }

  private Jython() {}

  static mod parse(String module) {
    return ParserFacade.parse(module, CompileMode.exec, FILE, flags(module));
  }

  static PyCode compile(String module) {
    return Py.compile_flags(module, FILE, CompileMode.exec, flags(module));
  }

  /**
   * In Python 2 the literal "é" would be bytes, and match no cell. So code that is not all ASCII
   * gets Unicode literals.
   */
  private static CompilerFlags flags(String module) {
    var flags = new CompilerFlags();
    if (module.chars().anyMatch(character -> character > 127)) {
      flags.setFlag(CodeFlag.CO_FUTURE_UNICODE_LITERALS);
    }
    return flags;
  }
}
