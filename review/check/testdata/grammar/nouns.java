class Importer {
    static final boolean SHOULD_BOUNDS_CHECK = true;
    boolean hasSyncErrors = false;
}
