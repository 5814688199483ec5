export class Order {
  private price: number;
  private quantity: number;

  get unitPrice(): number { return this.price; }
  getPrice(): number { return this.quantity; } // want "try getQuantity"
  toMap(): Set<string> { return new Set(this.keys); } // missed "mismatch"
  toList(): string[] { return [...this.keys]; }
  getCustomerName(): string { return this.customerEmail; } // want "try getCustomerEmail"
  async deleteOrder(id: string): Promise<Order> { return this.repository.findById(id); } // missed "try findOrder"
}

export class JsonExporter { // missed "try XmlExporter"
  private xmlWriter = new XmlWriter();
  export(order: Order): string { return this.xmlWriter.writeXml(order); }
}

export function halfWidth(box) { return box.height / 2; } // missed "try halfHeight"
