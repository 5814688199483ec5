class Invites {
    LinkedList<String> isReady() { return names; } // want "not-boolean"
    Invites setName(String name) { this.name = name; return this; }
}
