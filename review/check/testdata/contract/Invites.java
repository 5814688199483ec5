class Invites {
    LinkedList<String> isReady() { return names; } // want "not-boolean"
    long getGuild(Invite invite) { return invite.guildId; } // want "try getGuildId"
    Invites setName(String name) { this.name = name; return this; }
}
