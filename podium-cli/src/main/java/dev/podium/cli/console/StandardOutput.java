package dev.podium.cli.console;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.Pipe;
import org.jspecify.annotations.Nullable;

/** Standard output, which can be interrupted, does not hide failures, and tells a closed pipe from a full disk. */
final class StandardOutput extends OutputStream {
    private final FileChannel channel = new FileOutputStream(FileDescriptor.out).getChannel();
    private final Messages messages;
    private volatile @Nullable IOException failure;

    StandardOutput(Messages messages) {
        this.messages = messages;
    }

    @Override
    public void write(int oneByte) throws IOException {
        write(new byte[] {(byte) oneByte}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        messages.endProgress();
        ByteBuffer buffer = ByteBuffer.wrap(bytes, offset, length);
        try {
            while (buffer.hasRemaining()) {
                channel.write(buffer);
            }
        } catch (IOException e) {
            if (failure == null) {
                failure = e;
            }
            throw e;
        }
    }

    boolean closedByReader() {
        IOException first = failure;
        String reason = first == null ? "" : String.valueOf(first.getMessage());
        return first != null && (reason.contains("pipe") || reason.equals(brokenPipeInSystemLanguage()));
    }

    /** Java gives no error number, only the system's text, which may be translated. So break a pipe and compare. */
    private static @Nullable String brokenPipeInSystemLanguage() {
        try {
            Pipe pipe = Pipe.open();
            pipe.source().close();
            try (Pipe.SinkChannel sink = pipe.sink()) {
                sink.write(ByteBuffer.allocate(1));
            }
            return null;
        } catch (IOException e) {
            return e.getMessage();
        }
    }
}
