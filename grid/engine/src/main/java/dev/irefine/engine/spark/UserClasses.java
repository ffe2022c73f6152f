package dev.irefine.engine.spark;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import org.apache.spark.SparkEnv;
import org.apache.spark.SparkFiles;
import org.jspecify.annotations.Nullable;

/**
 * The classes that users compile while Spark runs. Spark starts under this loader, so that a local
 * task and the driver see the very same classes.
 */
public final class UserClasses extends ClassLoader {
  public static final UserClasses LOADER = new UserClasses();

  private final Map<String, byte[]> files = new ConcurrentHashMap<>();

  private UserClasses() {
    super(UserClasses.class.getClassLoader());
  }

  /**
   * Adds classes, by their binary names.
   *
   * @param forExecutors turns a class into what executors in other JVMs are sent
   */
  public void add(Engine engine, Map<String, byte[]> classes, UnaryOperator<byte[]> forExecutors)
      throws IOException {
    classes.forEach((name, bytes) -> files.put(fileOf(name), bytes));
    if (engine.spark().isLocal()) {
      return;
    }
    // The driver needs them too, to read the results of tasks.
    SparkEnv.get().serializer().setDefaultClassLoader(this);
    Path jar = Files.createTempFile(Path.of(SparkFiles.getRootDirectory()), "cell", ".jar");
    try (var out = new JarOutputStream(Files.newOutputStream(jar))) {
      for (var entry : classes.entrySet()) {
        out.putNextEntry(new JarEntry(fileOf(entry.getKey())));
        out.write(forExecutors.apply(entry.getValue()));
      }
    }
    engine.spark().addJar(jar.toUri().toString());
  }

  /** Calls {@code start} with this as the loader that new threads inherit. */
  <T> T around(Supplier<T> start) {
    Thread thread = Thread.currentThread();
    ClassLoader before = thread.getContextClassLoader();
    thread.setContextClassLoader(this);
    try {
      return start.get();
    } finally {
      thread.setContextClassLoader(before);
    }
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    byte[] bytes = files.get(fileOf(name));
    if (bytes == null) {
      throw new ClassNotFoundException(name);
    }
    return defineClass(name, bytes, 0, bytes.length);
  }

  /** Spark reads the bytecode of each lambda before it sends it. */
  @Override
  public @Nullable InputStream getResourceAsStream(String name) {
    byte[] bytes = files.get(name);
    return bytes == null ? super.getResourceAsStream(name) : new ByteArrayInputStream(bytes);
  }

  private static String fileOf(String name) {
    return name.replace('.', '/') + ".class";
  }
}
