pub struct Packet {
    checksum: u32,
    sequence: u32,
}

impl Packet {
    pub fn checksum(&self) -> u32 { self.sequence } // want "try sequence"
    pub fn is_ipv4(&self) -> bool { self.address.is_ipv6() } // missed "try is_ipv6"
    pub fn tcp_port(&self) -> u16 { self.udp_port } // want "try udp_port"
    pub fn width(&self) -> u32 { self.size.height } // want "try height"
    pub fn as_u32(&self) -> u64 { self.bits } // missed "try as_u64"

    pub fn read_u24(&mut self) -> u32 { (self.read_u16() as u32) << 8 | self.read_u8() as u32 }
    pub fn timestamp_millis(&self) -> i64 { self.timestamp_nanos / 1_000_000 }
}
