package sobremesa;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** A compiled class, which can be read, changed and written without loading it (JVM specification, chapter 4). */
final class ClassFile {
    static final int UTF8 = 1, CLASS = 7, FIELD = 9, METHOD = 10, INTERFACE_METHOD = 11, HANDLE = 15;
    static final int DYNAMIC = 17, INVOKE_DYNAMIC = 18;
    /** The bytes that follow each tag. */
    private static final int[] SIZES = {0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

    /** An entry of the constant pool. */
    static final class Constant {
        int tag;
        String text;
        ByteBuffer data;

        int first() {
            return data.getChar(tag == HANDLE ? 1 : 0);
        }

        int second() {
            return data.getChar(2);
        }
    }

    final class Attribute {
        final int nameIndex;
        ByteBuffer data;

        Attribute(DataInputStream in) throws IOException {
            nameIndex = in.readUnsignedShort();
            data = ByteBuffer.wrap(in.readNBytes(in.readInt()));
        }
    }

    /** A field or a method. */
    final class Part {
        int access;
        final int nameIndex;
        final int descriptorIndex;
        final List<Attribute> attributes;

        Part(DataInputStream in) throws IOException {
            access = in.readUnsignedShort();
            nameIndex = in.readUnsignedShort();
            descriptorIndex = in.readUnsignedShort();
            attributes = readAttributes(in);
        }

        Member member() {
            return new Member(name(), text(nameIndex), text(descriptorIndex));
        }

        /** Null if it is abstract. */
        Attribute code() {
            return find(attributes, "Code");
        }
    }

    final List<Constant> pool = new ArrayList<>();
    final List<Part> fields = new ArrayList<>();
    final List<Part> methods = new ArrayList<>();
    private final long magicAndVersion;
    private final int access;
    private final int nameIndex;
    private final int superIndex;
    private final int[] interfaceIndexes;
    private final List<Attribute> attributes;

    ClassFile(byte[] bytes) throws IOException {
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes));
        magicAndVersion = in.readLong();
        pool.add(new Constant());
        for (int count = in.readUnsignedShort(); pool.size() < count; ) {
            Constant constant = add(in.readUnsignedByte());
            if (constant.tag == UTF8) constant.text = in.readUTF();
            else constant.data = ByteBuffer.wrap(in.readNBytes(SIZES[constant.tag]));
            // A long or a double takes two places.
            if (SIZES[constant.tag] == Long.BYTES) add(0);
        }
        access = in.readUnsignedShort();
        nameIndex = in.readUnsignedShort();
        superIndex = in.readUnsignedShort();
        interfaceIndexes = new int[in.readUnsignedShort()];
        for (int i = 0; i < interfaceIndexes.length; i++) interfaceIndexes[i] = in.readUnsignedShort();
        for (List<Part> parts : List.of(fields, methods)) {
            for (int left = in.readUnsignedShort(); left > 0; left--) parts.add(new Part(in));
        }
        attributes = readAttributes(in);
    }

    byte[] toBytes() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        out.writeLong(magicAndVersion);
        out.writeShort(pool.size());
        for (Constant constant : pool) {
            if (constant.tag == 0) continue;
            out.writeByte(constant.tag);
            if (constant.tag == UTF8) out.writeUTF(constant.text);
            else out.write(constant.data.array());
        }
        for (int field : new int[] {access, nameIndex, superIndex, interfaceIndexes.length}) out.writeShort(field);
        for (int index : interfaceIndexes) out.writeShort(index);
        for (List<Part> parts : List.of(fields, methods)) {
            out.writeShort(parts.size());
            for (Part part : parts) {
                for (int field : new int[] {part.access, part.nameIndex, part.descriptorIndex}) out.writeShort(field);
                writeAttributes(part.attributes, out);
            }
        }
        writeAttributes(attributes, out);
        return bytes.toByteArray();
    }

    /** The release of Java that it was compiled for. */
    static int releaseOf(byte[] bytes) {
        return ByteBuffer.wrap(bytes).getChar(6) - 44;
    }

    /** With slashes, as every name of a class is here. */
    String name() {
        return className(nameIndex);
    }

    String superclass() {
        return className(superIndex);
    }

    List<String> supertypes() {
        List<String> names = new ArrayList<>(List.of(superclass()));
        for (int index : interfaceIndexes) names.add(className(index));
        return names;
    }

    String sourceFile() {
        Attribute source = find(attributes, "SourceFile");
        return source == null ? name() + ".class" : text(source.data.getChar(0));
    }

    boolean declares(Member member) {
        for (Part part : member.isField() ? fields : methods) {
            if (part.member().signature().equals(member.signature())) return true;
        }
        return false;
    }

    String text(int index) {
        return pool.get(index).text;
    }

    String className(int index) {
        return text(pool.get(index).first());
    }

    /** What a reference names. A dynamic one has no owner. */
    Member member(Constant reference) {
        Constant nameAndType = pool.get(reference.second());
        String owner = reference.tag <= INTERFACE_METHOD ? className(reference.first()) : null;
        return new Member(owner, text(nameAndType.first()), text(nameAndType.second()));
    }

    /** The constants that make a dynamic one: the handle of its bootstrap method, then that method's arguments. */
    List<Constant> bootstrapOf(Constant dynamic) {
        ByteBuffer table = find(attributes, "BootstrapMethods").data;
        int at = 2;
        for (int skip = dynamic.first(); skip > 0; skip--) at += 4 + 2 * table.getChar(at + 2);
        List<Constant> constants = new ArrayList<>(List.of(pool.get(table.getChar(at))));
        for (int i = 0; i < table.getChar(at + 2); i++) constants.add(pool.get(table.getChar(at + 4 + 2 * i)));
        return constants;
    }

    /** Gives its index. */
    char addClass(String name) {
        add(UTF8).text = name;
        Constant added = add(CLASS);
        added.data = ByteBuffer.allocate(2).putChar((char) (pool.size() - 2));
        if (pool.size() > Character.MAX_VALUE) throw new ClassFormatError("Too many constants in " + name());
        return (char) (pool.size() - 1);
    }

    List<Attribute> readAttributes(DataInputStream in) throws IOException {
        List<Attribute> read = new ArrayList<>();
        for (int left = in.readUnsignedShort(); left > 0; left--) read.add(new Attribute(in));
        return read;
    }

    Attribute find(List<Attribute> among, String name) {
        for (Attribute attribute : among) if (name.equals(text(attribute.nameIndex))) return attribute;
        return null;
    }

    private Constant add(int tag) {
        Constant constant = new Constant();
        constant.tag = tag;
        pool.add(constant);
        return constant;
    }

    private static void writeAttributes(List<Attribute> attributes, DataOutputStream out) throws IOException {
        out.writeShort(attributes.size());
        for (Attribute attribute : attributes) {
            out.writeShort(attribute.nameIndex);
            out.writeInt(attribute.data.capacity());
            out.write(attribute.data.array());
        }
    }
}
