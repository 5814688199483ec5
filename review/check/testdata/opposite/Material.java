class Range {
    int getMinValue(int maxValue) { return maxValue / 10; }
    int getMinWidth(int maxWidth) { return maxWidth / 2; }
    String getLocalAddress(Address remoteAddress) { return remoteAddress.toString(); }
    long getEndTime(Date startTime) { return startTime.getTime() + 60; }
    int getMinSize() { int maxSize = limit(); return maxSize / 2; }
}
