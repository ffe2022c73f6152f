package dev.irefine.magics.jshell;

import dev.irefine.model.error.Interruption;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.xbean.asm9.ClassReader;
import org.apache.xbean.asm9.ClassVisitor;
import org.apache.xbean.asm9.ClassWriter;
import org.apache.xbean.asm9.FieldVisitor;
import org.apache.xbean.asm9.Label;
import org.apache.xbean.asm9.MethodVisitor;
import org.apache.xbean.asm9.Opcodes;
import org.apache.xbean.asm9.Type;
import org.jspecify.annotations.Nullable;

/** Rewrites the classes that JShell compiles, to make them interruptible and safe for executors. */
final class Bytecode {
  /** The class that JShell wraps a snippet in, as opposed to those that the snippet declares. */
  private static final Pattern WRAPPER = Pattern.compile("REPL/\\$JShell\\$\\w+");

  private Bytecode() {}

  /** Inserts an interrupt check into every loop, since Java cannot stop a thread from outside. */
  static byte[] interruptible(byte[] bytes) {
    var writer = new ClassWriter(0);
    new ClassReader(bytes)
        .accept(
            new ClassVisitor(Opcodes.ASM9, writer) {
              @Override
              public MethodVisitor visitMethod(
                  int access, String name, String descriptor, String signature, String[] thrown) {
                return new LoopChecks(
                    super.visitMethod(access, name, descriptor, signature, thrown));
              }
            },
            0);
    return writer.toByteArray();
  }

  /**
   * Removes the field that holds a top-level variable, in the copy sent to executors. The field
   * would be unset in another JVM, and a task must fail rather than read null or zero.
   */
  static byte[] withoutVariables(byte[] bytes) {
    var reader = new ClassReader(bytes);
    if (!WRAPPER.matcher(reader.getClassName()).matches()) {
      return bytes;
    }
    var writer = new ClassWriter(0);
    reader.accept(
        new ClassVisitor(Opcodes.ASM9, writer) {
          @Override
          public @Nullable FieldVisitor visitField(
              int access, String name, String descriptor, String signature, Object value) {
            return null;
          }
        },
        0);
    return writer.toByteArray();
  }

  private static final class LoopChecks extends MethodVisitor {
    private final Set<Label> passed = new HashSet<>();

    LoopChecks(MethodVisitor next) {
      super(Opcodes.ASM9, next);
    }

    @Override
    public void visitLabel(Label label) {
      passed.add(label);
      super.visitLabel(label);
    }

    @Override
    public void visitJumpInsn(int opcode, Label target) {
      if (passed.contains(target)) {
        String owner = Type.getInternalName(Interruption.class);
        super.visitMethodInsn(Opcodes.INVOKESTATIC, owner, "check", "()V", false);
      }
      super.visitJumpInsn(opcode, target);
    }
  }
}
