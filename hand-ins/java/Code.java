package sobremesa;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** The body of a method, seen as its uses of the constant pool: only through those can it name anything. */
final class Code {
    private static final int LDC = 18, IINC = 132, TABLE_SWITCH = 170, LOOKUP_SWITCH = 171, NEW = 187, WIDE = 196;
    /** The length of each instruction, twenty opcodes a line. A letter is one that names a constant: b is 2. */
    private static final String LENGTHS = ""
        + "111111111111111123bc"
        + "c2222211111111111111"
        + "11111111111111222221"
        + "11111111111111111111"
        + "11111111111111111111"
        + "11111111111111111111"
        + "11111111111131111111"
        + "11111111111113333333"
        + "333333333200111111cc"
        + "ccccceec2c11cc110d33"
        + "55";
    /** The instructions follow the sizes of the stack, of the variables and of themselves. */
    private static final int START = 8;
    /** `throw null`, with no handlers and no attributes. */
    private static final byte[] HOLLOW = {0, 1, 0, 0, 0, 0, 0, 2, 1, (byte) 191, 0, 0, 0, 0};

    private final ClassFile owner;
    private final ClassFile.Attribute attribute;
    private final ByteBuffer data;

    Code(ClassFile owner, ClassFile.Attribute attribute) {
        this.owner = owner;
        this.attribute = attribute;
        data = attribute.data;
    }

    /** The offset of each instruction that names a constant. */
    List<Integer> uses() {
        List<Integer> offsets = new ArrayList<>();
        for (int offset = 0; offset < size(); offset += lengthAt(offset)) {
            if (Character.isLetter(LENGTHS.charAt(byteAt(offset)))) offsets.add(offset);
        }
        return offsets;
    }

    int indexAt(int offset) {
        return byteAt(offset) == LDC ? byteAt(offset + 1) : data.getChar(START + offset + 1);
    }

    /** Makes objects of one class where it made those of another. */
    void replaceNew(String type, char replacement) {
        for (int offset : uses()) {
            if (byteAt(offset) == NEW && owner.className(indexAt(offset)).equals(type)) {
                data.putChar(START + offset + 1, replacement);
            }
        }
    }

    /** Takes every instruction out, so that it does nothing if it is called after all. */
    void hollow() {
        attribute.data = ByteBuffer.wrap(HOLLOW.clone()).putChar(2, data.getChar(2));
    }

    /** 0 if the class was compiled without lines. */
    int lineAt(int offset) throws IOException {
        DataInputStream rest = new DataInputStream(new ByteArrayInputStream(data.array()));
        int handlers = data.getChar(START + size());
        rest.skipBytes(START + size() + 2 + 8 * handlers);
        ClassFile.Attribute lines = owner.find(owner.readAttributes(rest), "LineNumberTable");
        int line = 0;
        for (int at = 2, nearest = 0; lines != null && at < lines.data.capacity(); at += 4) {
            int start = lines.data.getChar(at);
            if (start < nearest || start > offset) continue;
            nearest = start;
            line = lines.data.getChar(at + 2);
        }
        return line;
    }

    private int size() {
        return data.getInt(4);
    }

    private int byteAt(int offset) {
        return Byte.toUnsignedInt(data.get(START + offset));
    }

    private int lengthAt(int offset) {
        int opcode = byteAt(offset);
        if (opcode == WIDE) return byteAt(offset + 1) == IINC ? 6 : 4;
        char listed = LENGTHS.charAt(opcode);
        if (opcode != TABLE_SWITCH && opcode != LOOKUP_SWITCH) return listed >= 'a' ? listed - 'a' + 1 : listed - '0';
        int head = 4 - offset % 4 + 8;
        long count = data.getInt(START + offset + head - 4);
        long table = opcode == LOOKUP_SWITCH ? 8 * count : 4 * (data.getInt(START + offset + head) - count + 2);
        if (table < 0 || table > size()) throw new ClassFormatError("A switch in " + owner.name());
        return head + (int) table;
    }
}
