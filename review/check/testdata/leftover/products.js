function filterProducts2(products) { return products.filter(visible); } // want "number.*try filterProducts"
function sendEx(message) { socket.write(message); } // want "word.*try send"
function distance(p1, p2, sha256) { return p1 - p2; }
function isNew(item) { return item.fresh; }
