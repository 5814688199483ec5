class Person {
    private String firstName;
    private String lastName;
    private String nickname;
    private String employer;

    String getNickname() { return employer; } // want "try getEmployer"
    void setFirstName(String firstName) { this.lastName = firstName; } // want "try setLastName"
    int getRed() { return color.getBlue(); } // want "try getBlue"
    static int[] toIntList(String text) { return Arrays.stream(text.split(",")).mapToInt(Integer::parseInt).toArray(); } // missed "try toIntArray"
    List<String> toSet() { return new ArrayList<>(names); } // missed "try toList"

    static byte[] md5Hash(byte[] data) throws Exception { // want "try sha256Hash"
        return MessageDigest.getInstance("SHA-256").digest(data);
    }

    // A setter may return its object.
    Person setEmployer(String employer) { this.employer = employer; return this; }
    String getFullName() { return firstName + " " + lastName; }
    boolean readList(Buffer buffer, List<Span> out) { return out.addAll(buffer.spans()); }
}
