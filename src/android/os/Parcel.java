package android.os;

import java.util.ArrayList;
import java.util.List;

/** Only signatures, so that a Parcelable compiles and loads. There is no obtain, so no parcel ever exists. */
public final class Parcel {
    private Parcel() {}

    public native void writeInt(int value);
    public native int readInt();
    public native void writeLong(long value);
    public native long readLong();
    public native void writeFloat(float value);
    public native float readFloat();
    public native void writeDouble(double value);
    public native double readDouble();
    public native void writeByte(byte value);
    public native byte readByte();
    public native void writeBoolean(boolean value);
    public native boolean readBoolean();
    public native void writeString(String value);
    public native String readString();
    public native void writeValue(Object value);
    public native Object readValue(ClassLoader loader);
    public native void writeParcelable(Parcelable value, int flags);
    public native <T extends Parcelable> T readParcelable(ClassLoader loader);
    public native <T> T readParcelable(ClassLoader loader, Class<T> type);
    public native void writeIntArray(int[] values);
    public native int[] createIntArray();
    public native void writeByteArray(byte[] values);
    public native byte[] createByteArray();
    public native void writeStringList(List<String> values);
    public native ArrayList<String> createStringArrayList();
    public native <T extends Parcelable> void writeTypedList(List<T> values);
    public native <T> ArrayList<T> createTypedArrayList(Parcelable.Creator<T> creator);
}
