class Users {
    List<Row> datas; // want "word-form.*try data\n"
    int[] indexs; // want "try indexes"
    boolean isUserExist(String name) { return find(name) != null; } // want "exist.*try userExists"
    boolean isDelete; // want "is-verb.*try isDeleted"
    boolean isNeedAdmin; // want "try needsAdmin"
    String generatorCaptcha() { return draw(); } // want "noun-for-verb.*try generateCaptcha"
    boolean scriptEnable; // want "is-verb.*try scriptEnabled"
    int lendedCount; // want "word-form.*try lentCount"
    static final int CODE_NOT_SUPPORT = 4; // want "wrong-pair.*try CODE_NOT_SUPPORTED"
    void send(Request request) {
        Reply execute = request.execute(); // want "verb-for-value"
        String encodeText = codec.encode(execute); // want "verb-for-value.*try encodedText"
        Reply sendResult = request.send();
    }

    boolean isDeleted, isOpen;
    boolean doesUserExist(String name) { return fileExists(name); }
}
