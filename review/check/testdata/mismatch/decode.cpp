void load(std::string_view bytes) {
  auto utf32 = Utf8::decode(bytes);
  store(utf32);
}
