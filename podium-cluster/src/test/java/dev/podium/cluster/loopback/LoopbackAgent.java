package dev.podium.cluster.loopback;

import java.io.IOException;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.security.ProtectionDomain;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Keeps a JVM's sockets on loopback, since the shuffle handler and the application master bind the wildcard address
 * whatever is configured. Its argument is a folder, where the file {@code refused} lists calls to other addresses.
 */
public final class LoopbackAgent implements ClassFileTransformer {
    private static final String SELF = "dev/podium/cluster/loopback/LoopbackAgent";
    private static final String ADDRESS = "Ljava/net/InetAddress;";
    private static final String SOCKET_CALL = "(Ljava/net/ProtocolFamily;Ljava/io/FileDescriptor;" + ADDRESS + "I)";

    private static Path folder;

    public static void premain(String argument, Instrumentation instrumentation)
            throws IOException, ClassNotFoundException, UnmodifiableClassException {
        folder = Path.of(argument);
        // With a hosts file of its own, Java asks no name server.
        Path hosts = folder.resolve("hosts");
        if (!Files.exists(hosts)) {
            Files.writeString(hosts, "127.0.0.1 localhost\n");
        }
        System.setProperty("jdk.net.hosts.file", hosts.toString());
        Class<?>[] patched = {Class.forName("sun.nio.ch.Net", false, null), InetAddress.class};
        LoopbackAgent agent = new LoopbackAgent();
        instrumentation.addTransformer(agent, true);
        instrumentation.retransformClasses(patched);
        instrumentation.removeTransformer(agent);
        if (agent.patches != 3) {
            throw new IllegalStateException("This JDK's sockets cannot be kept on loopback");
        }
    }

    private int patches;

    public static InetAddress bind(InetAddress wanted) {
        return wanted.isLoopbackAddress() ? wanted : InetAddress.getLoopbackAddress();
    }

    public static InetAddress connect(InetAddress wanted) throws IOException {
        if (wanted.isLoopbackAddress()) {
            return wanted;
        }
        Files.writeString(
                folder.resolve("refused"), wanted + "\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        throw new IOException(wanted + " is not on loopback");
    }

    @Override
    public byte[] transform(ClassLoader loader, String name, Class<?> known, ProtectionDomain domain, byte[] code) {
        if (known == null) {
            return null;
        }
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        ClassVisitor patcher = new ClassVisitor(Opcodes.ASM9, writer) {
            @Override
            public MethodVisitor visitMethod(int access, String method, String type, String generic, String[] thrown) {
                MethodVisitor body = super.visitMethod(access, method, type, generic, thrown);
                if (method.equals("getLocalHost")) {
                    return answerLoopback(body);
                }
                boolean takesAddress = method.equals("bind") || method.equals("connect");
                return takesAddress && type.startsWith(SOCKET_CALL) ? passAddressThrough(method, body) : body;
            }
        };
        new ClassReader(code).accept(patcher, 0);
        return writer.toByteArray();
    }

    /** Servers advertise this address, so it must be the one that they listen on. */
    private MethodVisitor answerLoopback(MethodVisitor body) {
        patches++;
        body.visitCode();
        body.visitMethodInsn(Opcodes.INVOKESTATIC, "java/net/InetAddress", "getLoopbackAddress", "()" + ADDRESS, false);
        body.visitInsn(Opcodes.ARETURN);
        body.visitMaxs(0, 0);
        body.visitEnd();
        return null;
    }

    /** Starts the method with {@code address = LoopbackAgent.guard(address)}. */
    private MethodVisitor passAddressThrough(String guard, MethodVisitor body) {
        patches++;
        return new MethodVisitor(Opcodes.ASM9, body) {
            @Override
            public void visitCode() {
                super.visitCode();
                super.visitVarInsn(Opcodes.ALOAD, 2);
                super.visitMethodInsn(Opcodes.INVOKESTATIC, SELF, guard, "(" + ADDRESS + ")" + ADDRESS, false);
                super.visitVarInsn(Opcodes.ASTORE, 2);
            }
        };
    }
}
