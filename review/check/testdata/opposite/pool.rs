impl Pool {
    pub fn is_empty(&self) -> bool { !self.items.is_empty() } // want "try is_not_empty"
    pub fn enable(&mut self) { self.enabled = false; } // want "try disable"
    pub fn stop(&self) { self.running.store(true, Ordering::SeqCst); } // missed "try start"
    pub fn decrement(&mut self) { self.count += 1; } // want "try increment"
    pub fn is_closed(&self) -> bool { self.state == State::Open } // want "opposite"
    pub fn max_weight(&self) -> Option<u32> { self.weights.iter().copied().min() } // want "try min_weight"
    pub fn insert(&mut self, key: Key) { self.map.remove(&key); } // want "opposite"
    pub fn head(&self) -> &Node { &self.tail } // want "try tail"

    pub fn has_items(&self) -> bool { !self.items.is_empty() }
    pub fn remove(&mut self, path: Path) { self.overrides.insert(path, Override::Tombstone); }
    pub fn from_logical(logical: Logical, scale: f64) -> Self { logical.to_physical(scale) }
}

fn min(a: i32, b: i32) -> i32 { // want "try max"
    if a > b { a } else { b }
}
