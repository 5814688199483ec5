class Users {
    List<Row> datas; // want "word-form.*try data\n"
    int[] indexs; // want "try indices"
    boolean isUserExist(String name) { return find(name) != null; } // want "exist.*try userExists"
    boolean isDelete; // want "is-verb.*try isDeleted"
    boolean isNeedAdmin; // want "try needsAdmin"
    String generatorCaptcha() { return draw(); } // want "noun-for-verb.*try generateCaptcha"

    boolean isDeleted, isOpen;
    boolean doesUserExist(String name) { return fileExists(name); }
}
