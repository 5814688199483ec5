public class Invoice
{
    private decimal _subtotal;
    private decimal _shipping;

    public decimal GetSubtotal() => _shipping; // want "try GetShipping"
    public int GetYear() => _date.Month; // want "try GetMonth"
    public string[] ToList() => _lines.ToArray(); // want "try ToArray"
    public static byte[] ComputeSha1(byte[] data) => SHA256.HashData(data); // want "try ComputeSha256"

    public static byte[] ComputeSha2(byte[] data) => SHA256.HashData(data);
    public bool TryToInt(string text, out int value) => int.TryParse(text, out value);
    public decimal GetTotal() => _subtotal + _shipping;
}
