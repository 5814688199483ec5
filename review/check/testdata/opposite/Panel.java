class Panel {
    private boolean visible;
    private boolean locked;
    private int size;
    private List<User> users;

    void show() { visible = false; } // want "try hide"
    void unlock() { this.locked = true; } // want "try lock"
    void disableButton() { button.setEnabled(true); } // missed "try enableButton"
    boolean isEmpty() { return size != 0; } // want "opposite"
    boolean isNotEmpty() { return users.isEmpty(); } // want "opposite"
    boolean isHidden() { return visible; } // want "opposite"
    boolean contains(User user) { return users.indexOf(user) < 0; } // want "opposite"
    void addUser(User user) { users.remove(user); } // want "try removeUser"
    static int max(int a, int b) { return a < b ? a : b; } // want "try min"
    static int minimum(int a, int b) { return Math.max(a, b); } // want "opposite"
    static boolean isEven(int n) { return n % 2 == 1; } // want "try isOdd"
    int getMinValue() { return maxValue; } // want "try getMaxValue"
    void startServer() { server.stop(); } // want "try stopServer"

    static boolean isNull(Object value) { // missed "try isNotNull"
        if (value == null) {
            return false;
        }
        return true;
    }

    // A stub says nothing.
    void write(byte[] data) { throw new UnsupportedOperationException("read only"); }

    // A matcher is not a test.
    static Matcher isNotBlank() { return new NotBlankMatcher(); }

    // The sign or the order of the inputs is turned round too.
    Money minus(Money other) { return plus(other.negate()); }
    boolean isAncestorOf(Node node) { return node.isDescendantOf(this); }
    void setShown(boolean shown) { window.setHidden(!shown); }

    // The cipher is its own inverse.
    byte[] encrypt(byte[] data) { return xor(data, key); }
    byte[] decrypt(byte[] data) { return encrypt(data); }
}
