import org.objectweb.asm.*;
import org.objectweb.asm.tree.*;

public class UseAsm {
    public static void main(String[] args) throws Exception {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
        writer.visit(Opcodes.V11, Opcodes.ACC_PUBLIC, "Made", null, "java/lang/Object", null);
        writer.visitField(0, "count", "I", null, null);
        ClassNode node = new ClassNode();
        new ClassReader(writer.toByteArray()).accept(node, 0);
        System.out.println(node.name + " " + node.fields.get(0).name + " " + Type.getMethodDescriptor(String.class.getMethod("charAt", int.class)));
    }
}
