package dev.irefine.magics.jshell;

import dev.irefine.engine.spark.Engine;
import dev.irefine.engine.spark.UserClasses;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import jdk.jshell.execution.DirectExecutionControl;
import jdk.jshell.execution.LoaderDelegate;
import jdk.jshell.spi.ExecutionControl;
import jdk.jshell.spi.ExecutionControlProvider;
import jdk.jshell.spi.ExecutionEnv;
import org.jspecify.annotations.Nullable;

/** Runs snippets on the calling thread, from classes that Spark's tasks can load too. */
final class LocalExecution extends DirectExecutionControl implements ExecutionControlProvider {
  private @Nullable Throwable thrown;

  LocalExecution(Engine engine) {
    super(new Loader(engine));
  }

  /** What the last snippet threw. JShell itself reports only a copy, without its type. */
  Optional<Throwable> thrown() {
    return Optional.ofNullable(thrown);
  }

  @Override
  protected String invoke(Method snippet) throws Exception {
    thrown = null;
    try {
      return super.invoke(snippet);
    } catch (InvocationTargetException e) {
      thrown = e.getCause();
      throw e;
    }
  }

  @Override
  public String name() {
    return "irefine";
  }

  @Override
  public ExecutionControl generate(ExecutionEnv environment, Map<String, String> parameters) {
    return this;
  }

  private record Loader(Engine engine) implements LoaderDelegate {
    @Override
    public void load(ClassBytecodes[] compiled) throws ClassInstallException {
      var classes = new HashMap<String, byte[]>();
      for (ClassBytecodes one : compiled) {
        classes.put(one.name(), Bytecode.interruptible(one.bytecodes()));
      }
      try {
        UserClasses.LOADER.add(engine, classes, Bytecode::withoutVariables);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    /** Never called: a class that changes is given a new name. */
    @Override
    public void classesRedefined(ClassBytecodes[] compiled) {}

    /** Nothing to do: the only path added is the kernel's own, which the loader already has. */
    @Override
    public void addToClasspath(String path) {}

    @Override
    public Class<?> findClass(String name) throws ClassNotFoundException {
      return UserClasses.LOADER.loadClass(name);
    }
  }
}
