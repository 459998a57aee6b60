package dev.podium.testkit;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.io.serializer.Deserializer;
import org.apache.hadoop.io.serializer.Serialization;
import org.apache.hadoop.io.serializer.SerializationFactory;
import org.apache.hadoop.io.serializer.Serializer;
import org.apache.hadoop.util.ReflectionUtils;
import org.jspecify.annotations.Nullable;

/** An object as it was at one moment, whatever its owner does with it afterwards. */
sealed interface Snapshot<T> {
    /** Returns the object, read into {@code reusable} if that has the same class. */
    T restore(Configuration configuration, @Nullable T reusable);

    static <T> Snapshot<T> of(T object, SerializationFactory serializations) {
        if (object == null) {
            return new Plain<>(object);
        }
        @SuppressWarnings("unchecked")
        Class<T> type = (Class<T>) object.getClass();
        Serialization<T> serialization = serializations.getSerialization(type);
        if (serialization == null) {
            return new Plain<>(object);
        }
        DataOutputBuffer bytes = new DataOutputBuffer();
        Serializer<T> serializer = serialization.getSerializer(type);
        try {
            serializer.open(bytes);
            bytes.write(new byte[Serialized.START]);
            serializer.serialize(object);
            serializer.close();
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot serialise " + object + ".", e);
        }
        return new Serialized<>(serialization, type, Arrays.copyOf(bytes.getData(), bytes.getLength()));
    }

    /** Null, or an object with no serialisation. Hadoop allows both everywhere but in the shuffle. */
    record Plain<T>(T object) implements Snapshot<T> {
        @Override
        public T restore(Configuration configuration, @Nullable T reusable) {
            return object;
        }
    }

    /** The bytes that Hadoop would write. */
    final class Serialized<T> implements Snapshot<T> {
        /** The bytes do not start at 0, so that a raw comparator that ignores its offsets fails here too. */
        static final int START = 3;

        final Class<T> type;
        final byte[] bytes;
        private final Serialization<T> serialization;

        private Serialized(Serialization<T> serialization, Class<T> type, byte[] bytes) {
            this.serialization = serialization;
            this.type = type;
            this.bytes = bytes;
        }

        int length() {
            return bytes.length - START;
        }

        DataInputBuffer open() {
            DataInputBuffer buffer = new DataInputBuffer();
            buffer.reset(bytes, START, length());
            return buffer;
        }

        @Override
        public T restore(Configuration configuration, @Nullable T reusable) {
            ReflectionUtils.setConf(serialization, configuration);
            Deserializer<T> deserializer = serialization.getDeserializer(type);
            try {
                DataInputBuffer buffer = open();
                deserializer.open(buffer);
                T object = deserializer.deserialize(reusable != null && reusable.getClass() == type ? reusable : null);
                if (buffer.available() > 0) {
                    throw new IOException(
                            "It wrote " + length() + " bytes and left " + buffer.available() + " unread.");
                }
                return object;
            } catch (IOException e) {
                throw new UncheckedIOException(type.getName() + " cannot read back what it wrote.", e);
            }
        }
    }
}
