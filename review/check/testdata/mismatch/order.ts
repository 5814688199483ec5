export class Order {
  private price: number;
  private quantity: number;

  get unitPrice(): number { return this.price; }
  getPrice(): number { return this.quantity; } // want "try getQuantity"
  toMap(): Set<string> { return new Set(this.keys); } // want "mismatch"
  toList(): string[] { return [...this.keys]; }
  getCustomerName(): string { return this.customerEmail; } // want "try getCustomerEmail"
  async deleteOrder(id: string): Promise<Order> { return this.repository.findById(id); } // want "try findOrder"
}

export class JsonExporter { // want "try XmlExporter"
  private xmlWriter = new XmlWriter();
  export(order: Order): string { return this.xmlWriter.writeXml(order); }
}
